/** Models as graphs of ONNX's standard operators. */
@NullMarked
package org.gramian.data.internal.onnx;

import org.jspecify.annotations.NullMarked;
