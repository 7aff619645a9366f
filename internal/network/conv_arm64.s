#include "go_asm.h"
#include "textflag.h"

// V0 to V23 hold the sums of six places, V24 to V27 sixteen weights, and V31 the floor. R10 to R15 walk the six places' inputs.
#define BEGIN(a, b, c, d) VLD1 (R4), [a.S4, b.S4, c.S4, d.S4]
#define ADD4(input, v, a, b, c, d) VLD1R.P 4(input), [v.S4]; VFMLA V24.S4, v.S4, a.S4; VFMLA V25.S4, v.S4, b.S4; VFMLA V26.S4, v.S4, c.S4; VFMLA V27.S4, v.S4, d.S4
// The assembler has no name for FMAX Vn.4S, Vn.4S, V31.4S.
#define FLOOR(n) WORD $(0x4e3ff400 | (n)<<5 | (n))
#define STORE(n, a, b, c, d) FLOOR(n); FLOOR(n+1); FLOOR(n+2); FLOOR(n+3); VST1 [a.S4, b.S4, c.S4, d.S4], (R1); ADD R8<<2, R1

// func convolveNEON(j *job)
TEXT ·convolveNEON(SB), NOSPLIT, $0-8
	MOVD  j+0(FP), R0
	MOVD  job_out(R0), R1
	MOVD  job_in(R0), R2
	MOVD  job_groups(R0), R3
	MOVD  job_outStep(R0), R8
	MOVD  job_inStep(R0), R9
	MOVD  job_inRowStep(R0), R16
	MOVWU job_floor(R0), R5
	VDUP  R5, V31.S4

group:
	MOVD job_weights(R0), R4
	BEGIN(V0, V1, V2, V3)
	BEGIN(V4, V5, V6, V7)
	BEGIN(V8, V9, V10, V11)
	BEGIN(V12, V13, V14, V15)
	BEGIN(V16, V17, V18, V19)
	BEGIN(V20, V21, V22, V23)
	ADD  $64, R4
	MOVD R2, R5
	MOVD job_rows(R0), R6

row:
	MOVD R5, R10
	ADD  R9<<2, R10, R11
	ADD  R9<<2, R11, R12
	ADD  R9<<2, R12, R13
	ADD  R9<<2, R13, R14
	ADD  R9<<2, R14, R15
	MOVD job_run(R0), R7

value:
	VLD1.P 64(R4), [V24.S4, V25.S4, V26.S4, V27.S4]
	ADD4(R10, V28, V0, V1, V2, V3)
	ADD4(R11, V29, V4, V5, V6, V7)
	ADD4(R12, V30, V8, V9, V10, V11)
	ADD4(R13, V28, V12, V13, V14, V15)
	ADD4(R14, V29, V16, V17, V18, V19)
	ADD4(R15, V30, V20, V21, V22, V23)
	SUBS   $1, R7
	BNE    value

	ADD  R16<<2, R5
	SUBS $1, R6
	BNE  row

	STORE(0, V0, V1, V2, V3)
	STORE(4, V4, V5, V6, V7)
	STORE(8, V8, V9, V10, V11)
	STORE(12, V12, V13, V14, V15)
	STORE(16, V16, V17, V18, V19)
	STORE(20, V20, V21, V22, V23)
	ADD  R9<<3, R2
	ADD  R9<<4, R2
	SUBS $1, R3
	BNE  group

	RET
