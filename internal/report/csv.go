package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/shell"
)

// csvHead opens with a byte-order mark, without which Excel garbles names that are not ASCII.
const csvHead = "\ufeffinput,page,status,steps,length,ends,start_x,start_y,end_x,end_y,width,height,output,error,try," +
	"maze,unique,loops,dead_ends,junctions,unreachable,difficulty,columns,rows,moves,confidence,doubt,corrections,kept\n"

func writeRow(w io.Writer, r *job.Result) error {
	search := make([]string, 7)
	if s := r.Search; s != nil {
		search = []string{
			strconv.Itoa(s.Steps), decimal(s.Length), s.Ends,
			strconv.Itoa(s.Start[0]), strconv.Itoa(s.Start[1]), strconv.Itoa(s.End[0]), strconv.Itoa(s.End[1]),
		}
	}
	row := append([]string{text(r.Input), positive(r.Page), string(r.Status)}, search...)
	row = append(row, positive(r.Width), positive(r.Height), text(strings.Join(r.Outputs, "; ")), text(r.Error), text(r.Try), positive(r.Maze))
	row = append(row, statsCells(r.Search)...)
	confidence, kept := "", ""
	if r.Confidence != nil {
		confidence = decimal(*r.Confidence)
	}
	if r.Kept {
		kept = "true"
	}
	row = append(row, confidence, string(r.Doubt), text(r.Corrections), kept)
	return csv.NewWriter(w).WriteAll([][]string{row})
}

// writeSkipped gives each a row, with the reason in place of an error.
func writeSkipped(w io.Writer, skipped []job.Skip) error {
	for _, s := range skipped {
		if err := writeRow(w, &job.Result{Input: s.Path, Status: "skipped", Error: s.Why}); err != nil {
			return err
		}
	}
	return nil
}

func statsCells(search *job.Search) []string {
	if search == nil || search.Stats == nil {
		return make([]string, 9)
	}
	s := search.Stats
	return []string{
		strconv.FormatBool(s.Unique), strconv.Itoa(s.Loops), strconv.Itoa(s.DeadEnds), strconv.Itoa(s.Junctions),
		decimal(s.Unreachable), decimal(s.Difficulty), positive(s.Grid[0]), positive(s.Grid[1]), s.Moves,
	}
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// positive leaves a cell empty for zero.
func positive(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// text keeps a spreadsheet from taking a cell for a formula, and a terminal from obeying it.
func text(cell string) string {
	cell = shell.Printable(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
