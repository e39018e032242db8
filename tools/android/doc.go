// Package android holds the manifest that tools/package.sh gives to the Android package, and its tests.
package android
