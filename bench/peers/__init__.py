"""Other programs that the benchmarks run beside ours."""
