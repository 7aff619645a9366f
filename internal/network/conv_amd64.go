package network

import (
	"slices"

	"golang.org/x/sys/cpu"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		kernels = slices.Insert(kernels, 0, convolveAVX2)
	}
	if cpu.X86.HasAVX512F {
		kernels = slices.Insert(kernels, 0, convolveAVX512)
	}
}

//go:noescape
func convolveAVX2(j *job)

//go:noescape
func convolveAVX512(j *job)
