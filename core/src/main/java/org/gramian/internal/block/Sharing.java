package org.gramian.internal.block;

import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * How the problems over one Gram matrix may share its rows.
 *
 * @param groups all the examples, divided so that a problem has most of a group or none of it
 * @param bytes the budget, which must hold the whole matrices of the problems that run at once
 * @param spare where one matrix after another takes and leaves its memory. If it is absent, any two
 *     groups meet in one problem at most
 */
public record Sharing(List<int[]> groups, long bytes, Optional<Queue<float[]>> spare) {}
