package network

// Every arm64 processor has NEON.
func init() { convolve = convolveNEON }

//go:noescape
func convolveNEON(j *job)
