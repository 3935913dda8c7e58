package org.gramian.data.internal.language;

import org.gramian.data.internal.encode.Example;
import org.gramian.kernel.Kernel;

/**
 * A kernel with every parameter settled.
 *
 * @param text parses back to the same kernel, with no need of data
 */
public record FittedKernel(Kernel<Example> kernel, String text) {}
