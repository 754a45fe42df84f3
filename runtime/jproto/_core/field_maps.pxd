from jproto._native cimport c
