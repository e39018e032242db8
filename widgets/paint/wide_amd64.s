//go:build !purego

#include "textflag.h"

// SPREAD puts a 32-bit constant in every lane of a register.
#define SPREAD(value, x, y) \
	MOVL         $value, AX \
	VMOVD        AX, x      \
	VPBROADCASTD x, y

// CONSTANTS sets Y13 to the mask of red and blue, and Y12 to a whole pixel's coverage.
#define CONSTANTS \
	SPREAD(0x00ff00ff, X13, Y13) \
	SPREAD(256, X12, Y12)

// KEEP sets Y1 to how much shows through the pixels in Y0, in both halves of each lane.
#define KEEP \
	VPSRLD $24, Y0, Y1 \
	VPSUBD Y1, Y12, Y1 \
	VPSLLD $16, Y1, Y2 \
	VPOR   Y2, Y1, Y1

// OVER paints the pixels in Y0 on those at DI, as ink.over does, and moves on.
#define OVER \
	VMOVDQU  (DI), Y2    \
	VPSRLW   $8, Y2, Y3  \
	VPAND    Y13, Y2, Y2 \
	VPMULLW  Y1, Y2, Y2  \
	VPMULLW  Y1, Y3, Y3  \
	VPSRLW   $8, Y2, Y2  \
	VPANDN   Y3, Y13, Y3 \
	VPOR     Y3, Y2, Y2  \
	VPADDUSB Y0, Y2, Y2  \
	VMOVDQU  Y2, (DI)    \
	ADDQ     $32, DI

// func fillSpansAVX2(pixels []uint32, inks []ink, from, to, fromStep, toStep fixed)
// A span's stores may overlap, so that none needs a loop for its last few pixels.
TEXT ·fillSpansAVX2(SB), NOSPLIT, $0-80
	MOVQ pixels_base+0(FP), BX
	MOVQ inks_base+24(FP), SI
	MOVQ inks_len+32(FP), R8
	MOVQ from+48(FP), R9
	MOVQ to+56(FP), R10
	MOVQ fromStep+64(FP), R11
	MOVQ toStep+72(FP), R12

span:
	// AX is the ink as a pixel, DI the span's start, DX its end and CX its length in bytes.
	MOVQ         (SI), AX
	MOVQ         AX, CX
	SHRQ         $24, CX
	ORL          CX, AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	MOVQ         R9, DI
	SARQ         $16, DI
	LEAQ         (BX)(DI*4), DI
	MOVQ         R10, DX
	SARQ         $16, DX
	LEAQ         (BX)(DX*4), DX
	MOVQ         DX, CX
	SUBQ         DI, CX
	CMPQ         CX, $32
	JLT          short
	VMOVDQU      Y0, (DI)
	VMOVDQU      Y0, -32(DX)
	CMPQ         CX, $64
	JLE          next
	VMOVDQU      Y0, 32(DI)
	VMOVDQU      Y0, -64(DX)
	CMPQ         CX, $128
	JLE          next
	ADDQ         $64, DI
	ANDQ         $-32, DI
	SUBQ         $64, DX

long:
	VMOVDQU Y0, (DI)
	VMOVDQU Y0, 32(DI)
	ADDQ    $64, DI
	CMPQ    DI, DX
	JCS     long
	JMP     next

short:
	CMPQ    CX, $16
	JLT     tiny
	VMOVDQU X0, (DI)
	VMOVDQU X0, -16(DX)
	JMP     next

tiny:
	TESTQ CX, CX
	JLE   next
	MOVL  AX, (DI)
	MOVL  AX, -4(DX)
	SHRQ  $1, CX
	ANDQ  $4, CX
	MOVL  AX, (DI)(CX*1)

next:
	ADDQ R11, R9
	ADDQ R12, R10
	ADDQ $8, SI
	DECQ R8
	JNE  span
	VZEROUPPER
	RET

// func tintAVX2(pixels []uint32, colour uint32)
TEXT ·tintAVX2(SB), NOSPLIT, $0-28
	MOVQ         pixels_base+0(FP), DI
	MOVQ         pixels_len+8(FP), CX
	CONSTANTS
	MOVL         colour+24(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	KEEP

eight:
	OVER
	SUBQ $8, CX
	JNE  eight
	VZEROUPPER
	RET

// func blendAVX2(pixels, source []uint32)
TEXT ·blendAVX2(SB), NOSPLIT, $0-48
	MOVQ pixels_base+0(FP), DI
	MOVQ pixels_len+8(FP), CX
	MOVQ source_base+24(FP), SI
	CONSTANTS

eight:
	VMOVDQU (SI), Y0
	ADDQ    $32, SI
	KEEP
	OVER
	SUBQ    $8, CX
	JNE     eight
	VZEROUPPER
	RET

// func glowAVX2(pixels []uint32, colour uint32, x, ySquared, step float32)
TEXT ·glowAVX2(SB), NOSPLIT, $0-40
	MOVQ pixels_base+0(FP), DI
	MOVQ pixels_len+8(FP), CX
	CONSTANTS

	// Y4 is the colour's red and blue, and Y5 its green and opacity.
	MOVL         colour+24(FP), AX
	VMOVD        AX, X5
	VPBROADCASTD X5, Y5
	VPAND        Y13, Y5, Y4
	VPSRLW       $8, Y5, Y5

	// Y6 is each pixel's place across the glow, and Y7 the step to the next eight.
	MOVQ         $0x0706050403020100, AX
	VMOVQ        AX, X0
	VPMOVZXBD    X0, Y0
	VCVTDQ2PS    Y0, Y0
	VBROADCASTSS step+36(FP), Y7
	VBROADCASTSS x+28(FP), Y6
	VMULPS       Y7, Y0, Y0
	VADDPS       Y0, Y6, Y6
	SPREAD(0x41000000, X0, Y0)       // 8.0
	VMULPS       Y0, Y7, Y7
	VBROADCASTSS ySquared+32(FP), Y8

	SPREAD(0x3f800000, X9, Y9)   // 1.0
	SPREAD(0x3c400000, X10, Y10) // 3.0 / 256
	SPREAD(0x3b800000, X11, Y11) // 1.0 / 256
	SPREAD(0x00800080, X14, Y14) // half a level

eight:
	// The coverage is the falloff's 256 (1 - s)² / (1 + 3s), where s is the square of the distance.
	VMULPS    Y6, Y6, Y0
	VADDPS    Y7, Y6, Y6
	VADDPS    Y8, Y0, Y0
	VMINPS    Y9, Y0, Y0
	VSUBPS    Y0, Y9, Y1
	VMULPS    Y1, Y1, Y1
	VMULPS    Y10, Y0, Y0
	VADDPS    Y11, Y0, Y0
	VDIVPS    Y0, Y1, Y1
	VCVTPS2DQ Y1, Y1
	VPSLLD    $16, Y1, Y2
	VPOR      Y2, Y1, Y1

	// Y0 is the colour scaled by it.
	VPMULLW Y1, Y4, Y0
	VPMULLW Y1, Y5, Y2
	VPADDW  Y14, Y0, Y0
	VPADDW  Y14, Y2, Y2
	VPSRLW  $8, Y0, Y0
	VPANDN  Y2, Y13, Y2
	VPOR    Y2, Y0, Y0

	KEEP
	OVER
	SUBQ $8, CX
	JNE  eight
	VZEROUPPER
	RET
