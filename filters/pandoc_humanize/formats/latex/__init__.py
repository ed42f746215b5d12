"""What LaTeX source means. Start with `code.Code`; everything else here takes one."""
