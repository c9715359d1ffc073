"""Side-by-side benchmarks of Sudokiln and its peers; see README.md."""
