"""Sets up games, sites and browsers, for the tests, the benchmarks and the screenshots."""
