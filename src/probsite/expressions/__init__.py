r"""One small language for `let`, \val, \if, `claims` and answers: parse, evaluate, typeset."""
