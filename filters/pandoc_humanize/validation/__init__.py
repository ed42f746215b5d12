"""Measure the gate on papers whose origin is known. The core imports none of this."""
