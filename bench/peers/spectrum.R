# Times the spectrum matrix of a FASTA file with kernlab. Arguments: the file and k.
library(kernlab)
arguments <- commandArgs(trailingOnly = TRUE)
lines <- readLines(arguments[1])
sequences <- as.list(toupper(lines[!startsWith(lines, ">")]))
kernel <- stringdot(type = "spectrum", length = as.integer(arguments[2]), normalized = FALSE)
cat("seconds:", system.time(kernelMatrix(kernel, sequences))[["elapsed"]], "\n")
