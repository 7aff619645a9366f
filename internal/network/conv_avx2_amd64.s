#include "go_asm.h"
#include "textflag.h"

// Y0 to Y11 hold the sums of six places, Y12 and Y13 sixteen weights, and Y15 the floor.
#define BEGIN(lo, hi) VMOVUPS (DI), lo; VMOVUPS 32(DI), hi
#define ADD(input, lo, hi) VBROADCASTSS input, Y14; VFMADD231PS Y12, Y14, lo; VFMADD231PS Y13, Y14, hi
#define STORE(lo, hi) VMAXPS Y15, lo, lo; VMAXPS Y15, hi, hi; VMOVUPS lo, (DX); VMOVUPS hi, 32(DX); LEAQ (DX)(R8*4), DX

// func convolveAVX2(j *job)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-8
	MOVQ         j+0(FP), R12
	MOVQ         job_out(R12), DX
	MOVQ         job_in(R12), R13
	MOVQ         job_groups(R12), R14
	MOVQ         job_outStep(R12), R8
	MOVQ         job_inStep(R12), R9
	SHLQ         $2, R9
	LEAQ         (R9)(R9*2), R10
	LEAQ         (R9)(R9*4), R11
	VBROADCASTSS job_floor(R12), Y15

group:
	MOVQ job_weights(R12), DI
	BEGIN(Y0, Y1)
	BEGIN(Y2, Y3)
	BEGIN(Y4, Y5)
	BEGIN(Y6, Y7)
	BEGIN(Y8, Y9)
	BEGIN(Y10, Y11)
	MOVQ R13, AX
	MOVQ job_rows(R12), BX

row:
	MOVQ AX, SI
	MOVQ job_run(R12), CX

value:
	ADDQ    $64, DI
	BEGIN(Y12, Y13)
	ADD((SI), Y0, Y1)
	ADD((SI)(R9*1), Y2, Y3)
	ADD((SI)(R9*2), Y4, Y5)
	ADD((SI)(R10*1), Y6, Y7)
	ADD((SI)(R9*4), Y8, Y9)
	ADD((SI)(R11*1), Y10, Y11)
	ADDQ    $4, SI
	DECQ    CX
	JNZ     value

	MOVQ job_inRowStep(R12), CX
	LEAQ (AX)(CX*4), AX
	DECQ BX
	JNZ  row

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	STORE(Y8, Y9)
	STORE(Y10, Y11)
	LEAQ (R13)(R10*2), R13
	DECQ R14
	JNZ  group

	VZEROUPPER
	RET
