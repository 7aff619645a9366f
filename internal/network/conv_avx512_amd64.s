#include "go_asm.h"
#include "textflag.h"

// Z0 to Z5 hold the sums of six places over the even values, and Z6 to Z11 over the odd, so that no sum waits for another.
// Z12 and Z13 hold sixteen weights each, and Z15 the floor.
#define BEGIN(even, odd) VMOVUPS (DI), even; VPXORD odd, odd, odd
#define ADD(input, even, odd) VFMADD231PS.BCST 0 input, Z12, even; VFMADD231PS.BCST 4 input, Z13, odd
#define STORE(even, odd) VADDPS odd, even, even; VMAXPS Z15, even, even; VMOVUPS even, (DX); LEAQ (DX)(R8*4), DX

// func convolveAVX512(j *job)
TEXT ·convolveAVX512(SB), NOSPLIT, $0-8
	MOVQ         j+0(FP), R12
	MOVQ         job_out(R12), DX
	MOVQ         job_in(R12), R13
	MOVQ         job_groups(R12), R14
	MOVQ         job_outStep(R12), R8
	MOVQ         job_inStep(R12), R9
	SHLQ         $2, R9
	LEAQ         (R9)(R9*2), R10
	LEAQ         (R9)(R9*4), R11
	VBROADCASTSS job_floor(R12), Z15

group:
	MOVQ job_weights(R12), DI
	BEGIN(Z0, Z6)
	BEGIN(Z1, Z7)
	BEGIN(Z2, Z8)
	BEGIN(Z3, Z9)
	BEGIN(Z4, Z10)
	BEGIN(Z5, Z11)
	MOVQ R13, AX
	MOVQ job_rows(R12), BX

row:
	MOVQ AX, SI
	MOVQ job_run(R12), CX

pair:
	VMOVUPS 64(DI), Z12
	VMOVUPS 128(DI), Z13
	ADDQ    $128, DI
	ADD((SI), Z0, Z6)
	ADD((SI)(R9*1), Z1, Z7)
	ADD((SI)(R9*2), Z2, Z8)
	ADD((SI)(R10*1), Z3, Z9)
	ADD((SI)(R9*4), Z4, Z10)
	ADD((SI)(R11*1), Z5, Z11)
	ADDQ    $8, SI
	SUBQ    $2, CX
	JNZ     pair

	MOVQ job_inRowStep(R12), CX
	LEAQ (AX)(CX*4), AX
	DECQ BX
	JNZ  row

	STORE(Z0, Z6)
	STORE(Z1, Z7)
	STORE(Z2, Z8)
	STORE(Z3, Z9)
	STORE(Z4, Z10)
	STORE(Z5, Z11)
	LEAQ (R13)(R10*2), R13
	DECQ R14
	JNZ  group

	VZEROUPPER
	RET
