/** The settings of a fit, each declared once for Java, the command line, Spark and the tuner. */
@NullMarked
package org.gramian.internal.option;

import org.jspecify.annotations.NullMarked;
