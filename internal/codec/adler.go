package codec

import "hash/adler32"

// adler is an Adler-32 checksum in a form that can be joined to another.
type adler struct{ a, b, length uint64 }

const adlerModulus = 65521

var emptyAdler = adler{a: 1}

func adlerOf(data []byte) adler {
	sum := adler32.Checksum(data)
	return adler{uint64(sum & 0xffff), uint64(sum >> 16), uint64(len(data))}
}

// adlerOfZeros is the checksum of one byte and then count zeros.
func adlerOfZeros(first byte, count int) adler {
	a, length := 1+uint64(first), uint64(count)+1
	return adler{a, a * length % adlerModulus, length}
}

// then returns the checksum of s's data followed by next's.
func (s adler) then(next adler) adler {
	carried := s.a + adlerModulus - 1
	return adler{(next.a + carried) % adlerModulus, (s.b + next.b + next.length*carried) % adlerModulus, s.length + next.length}
}

func (s adler) value() uint32 { return uint32(s.b<<16 | s.a) }
