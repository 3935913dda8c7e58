/** The perceptron's passes, and the two ways in which it holds a function. */
@NullMarked
package org.gramian.internal.perceptron;

import org.jspecify.annotations.NullMarked;
