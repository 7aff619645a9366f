package cli

import (
	"fmt"
	"io"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/internal/web"
)

func (a *app) serveCommand() *cobra.Command {
	var (
		port      uint16
		noBrowser bool
	)
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Open a local page to drop a maze on and click its ends",
		Example: "  mazesolve serve\n  mazesolve serve --port 8080 --no-browser",
		Args:    noArguments("drop the file on the page"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			listener, err := web.Listen(port)
			if err != nil {
				return fmt.Errorf("%w; --port 0 picks a free port", err)
			}
			address := "http://" + listener.Addr().String() + "/"
			if _, err := fmt.Fprintln(a.stdout, address); err != nil {
				return safefile.Failure("standard output", err)
			}
			fmt.Fprintln(a.stderr, "Serving the page to this computer only. Ctrl-C stops it.")
			if !noBrowser {
				go a.openBrowser(address) // some launchers wait until the browser is closed
			}
			return web.Serve(cmd.Context(), listener)
		},
	}
	group(cmd, "Flags", func(f *pflag.FlagSet) {
		f.Uint16Var(&port, "port", 0, "listen on port `N` of 127.0.0.1; 0, the default, picks a free one")
		f.BoolVar(&noBrowser, "no-browser", false, "do not open a browser")
	})
	return cmd
}

func (a *app) openBrowser(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		fmt.Fprintln(a.stderr, "Found no browser to open: go to the address above.")
	}
}
