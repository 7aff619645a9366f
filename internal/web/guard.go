package web

import (
	"net"
	"net/http"
	"net/url"
)

// policy lets the page use what this server serves and nothing else: no inline code, and no framing.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites out, which can otherwise reach a loopback port through the user's browser.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store") // keeps the user's pictures out of the browser's disk cache
		if origin := r.Header.Get("Origin"); !isLocal(r.Host) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "this server answers only its own page, at 127.0.0.1 or localhost", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isLocal refuses a foreign name that was made to resolve to this machine. Any port will do, as through an SSH tunnel.
func isLocal(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}
