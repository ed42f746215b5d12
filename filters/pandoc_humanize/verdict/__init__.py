"""From matches to a verdict: findings, measures, gates and the result that reports read."""
