package safefile

import "os"

// labelStream is the NTFS data stream that holds a file's label.
const labelStream = ":mazesolve.input"

func setLabel(path, text string) error { return os.WriteFile(path+labelStream, []byte(text), 0o666) }

// label returns "" for a file that has none.
func label(path string) string {
	text, _ := os.ReadFile(path + labelStream)
	return string(text)
}
