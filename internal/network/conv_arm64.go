package network

// Every arm64 processor has NEON.
func init() { kernels = []func(*job){convolveNEON, convolvePortable} }

//go:noescape
func convolveNEON(j *job)
