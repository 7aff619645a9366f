package network

import (
	_ "embed"
	"math"
	"slices"
	"sync"
)

// ranker is written by train/rank.py.
//
//go:embed ranker.bin
var ranker []byte

// A dense layer has a row for each output: its bias, and then its weights.
type dense [][]float32

// rankLayers are in the order in which train/rank.py declares them.
type rankLayers struct{ alone, rival, context, pair, score dense }

var rankModel = sync.OnceValue(func() *rankLayers {
	file := words(ranker)
	next := func() dense {
		rows, columns := make(dense, file.next()), file.next()
		for i := range rows {
			for range columns {
				rows[i] = append(rows[i], fromHalf(file.next()))
			}
		}
		return rows
	}
	return &rankLayers{next(), next(), next(), next(), next()}
})

func (d dense) apply(floor float32, inputs ...[]float32) []float32 {
	in, out := slices.Concat(inputs...), make([]float32, len(d))
	for i, row := range d {
		sum := row[0]
		for j, v := range in {
			sum += v * row[1+j]
		}
		out[i] = max(sum, floor)
	}
	return out
}

// Rank returns, for each i and each j below it, the odds that those two candidates are the ends, against no pair being so.
// It is given the features of each candidate, and those of each two, which do not depend on their order.
func Rank(candidates [][]float32, pairs [][][]float32) (odds [][]float64) {
	m := rankModel()
	var alone, among [][]float32
	for _, features := range candidates {
		alone = append(alone, m.alone.apply(0, features))
	}
	// Each candidate is seen beside its strongest rivals.
	for i := range alone {
		rivals := make([]float32, len(m.rival))
		for j := range alone {
			if j != i {
				for k, v := range m.rival.apply(0, alone[i], alone[j], pairs[i][j]) {
					rivals[k] = max(rivals[k], v)
				}
			}
		}
		among = append(among, m.context.apply(0, alone[i], rivals))
	}
	for i, a := range among {
		odds = append(odds, make([]float64, i))
		for j, b := range among[:i] {
			sum, product := make([]float32, len(a)), make([]float32, len(a))
			for k := range a {
				sum[k], product[k] = a[k]+b[k], a[k]*b[k]
			}
			odds[i][j] = math.Exp(float64(m.score.apply(-math.MaxFloat32, sum, m.pair.apply(0, sum, product, pairs[i][j]))[0]))
		}
	}
	return odds
}
