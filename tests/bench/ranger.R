# The least seconds that ranger takes to grow 100 trees with scikit-learn's defaults, on one thread.
#   Rscript ranger.R TABLE.csv classes|numbers
given <- commandArgs(TRUE)
table <- read.csv(given[1], header = FALSE)
x <- table[-ncol(table)]
has_classes <- given[2] == "classes"
y <- if (has_classes) factor(table[[ncol(table)]]) else table[[ncol(table)]]
tried <- if (has_classes) floor(sqrt(ncol(x))) else ncol(x)
grow <- function() {
  ranger::ranger(
    x = x, y = y, num.trees = 100, mtry = tried, min.node.size = 1, num.threads = 1,
    oob.error = FALSE, seed = 1
  )
}
cat(min(replicate(3, system.time(grow())[["elapsed"]])))
