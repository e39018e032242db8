// Package browsertest plays dist/web in Chromium. make test-package builds that first.
package browsertest
