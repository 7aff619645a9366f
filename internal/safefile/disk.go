package safefile

import (
	"io/fs"
	"os"
)

// Disk is where paths lead. An *os.Root is one that lets none lead out of its folder.
type Disk interface {
	Stat(name string) (fs.FileInfo, error)
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
	MkdirAll(name string, perm fs.FileMode) error
	Rename(from, to string) error
	Remove(name string) error
	// Name is the folder that relative paths start from, or "" for the current one.
	Name() string
}

// Anywhere is the Disk of package os.
type Anywhere struct{}

// Stat is os.Stat.
func (Anywhere) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// OpenFile is os.OpenFile.
func (Anywhere) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, perm)
}

// MkdirAll is os.MkdirAll.
func (Anywhere) MkdirAll(name string, perm fs.FileMode) error { return os.MkdirAll(name, perm) }

// Rename is os.Rename.
func (Anywhere) Rename(from, to string) error { return os.Rename(from, to) }

// Remove is os.Remove.
func (Anywhere) Remove(name string) error { return os.Remove(name) }

// Name is empty.
func (Anywhere) Name() string { return "" }
