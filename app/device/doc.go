// Package device is all that differs by platform, and the only code that touches GLFW, oto or a browser.
package device
