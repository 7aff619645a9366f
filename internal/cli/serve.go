package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/internal/web"
)

func (a *app) serveCommand() *cobra.Command {
	var (
		port      uint16
		noBrowser bool
	)
	cmd := &cobra.Command{
		Use:     "serve [FOLDER]",
		Short:   "Open a local page to solve and correct a maze, or those of a folder",
		Example: "  mazesolve serve\n  mazesolve serve scans/\n  mazesolve serve --port 8080 --no-browser",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			page, err := a.newPage(args)
			if err != nil {
				return err
			}
			listener, err := web.Listen(port)
			if err != nil {
				return fmt.Errorf("%w; --port 0 picks a free port", err)
			}
			address := "http://" + listener.Addr().String() + page.Path()
			if _, err := fmt.Fprintln(a.stdout, address); err != nil {
				return safefile.Failure("standard output", err)
			}
			fmt.Fprintln(a.stderr, "Serving the page to this computer only. Ctrl-C stops it.")
			if !noBrowser {
				go a.openBrowser(address) // some launchers wait until the browser is closed
			}
			return page.Serve(cmd.Context(), listener)
		},
	}
	group(cmd, "Flags", func(f *pflag.FlagSet) {
		f.Uint16Var(&port, "port", 0, "listen on port `N` of 127.0.0.1; 0, the default, picks a free one")
		f.BoolVar(&noBrowser, "no-browser", false, "do not open a browser")
	})
	return cmd
}

// serveLine returns the command that opens the page for a run's inputs. A folder's corrections are then kept.
func serveLine(inputs []string) string {
	if len(inputs) == 1 && isFolder(inputs[0]) {
		return shell.Join("mazesolve", "serve", inputs[0])
	}
	return "mazesolve serve"
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// newPage returns the page, for the folder among the arguments if there is one.
func (a *app) newPage(args []string) (*web.Server, error) {
	if len(args) == 0 {
		return web.New(), nil
	}
	if !isFolder(args[0]) {
		return nil, fmt.Errorf("%s is not a folder: name one, or name none and drop the file on the page", args[0])
	}
	return web.Review(args[0], &a.files)
}

func (a *app) openBrowser(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		fmt.Fprintln(a.stderr, "Found no browser to open: go to the address above.")
	}
}
