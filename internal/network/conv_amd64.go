package network

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		convolve = convolveAVX2
	}
}

//go:noescape
func convolveAVX2(j *job)
