# Usage: Rscript kohonen.R ROWS SIDE RADIUS RATE
# Prints the samples a CPU second of the kohonen package's online map, at best of three runs.
arguments <- commandArgs(trailingOnly = TRUE)
x <- as.matrix(read.table(arguments[1]))
side <- as.integer(arguments[2])
grid <- kohonen::somgrid(side, side, "rectangular", neighbourhood.fct = "gaussian")

seconds <- function(epochs) {
  taken <- system.time(kohonen::som(x, grid, rlen = epochs, radius = rep(as.numeric(arguments[3]), 2),
                                    alpha = rep(as.numeric(arguments[4]), 2), keep.data = FALSE))
  taken[["user.self"]] + taken[["sys.self"]]
}

epochs <- ceiling(5 * 0.2 / max(seconds(5), 0.005))
cat(nrow(x) * epochs / min(replicate(3, seconds(epochs))))
