//go:build !amd64 || purego

package paint

// Without vector instructions, every pixel is left to the plain Go.

func fillSpansWide([]uint32, []ink, fixed, fixed, fixed, fixed) (done bool) { return false }

func tintWide([]uint32, ink) (done int) { return 0 }

func blendWide(_, _ []uint32) (done int) { return 0 }

func glowWide([]uint32, ink, float32, float32, float32) (done int) { return 0 }
