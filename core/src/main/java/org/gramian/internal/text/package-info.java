/** Numbers as text, and the checks on settings, worded alike everywhere and in every locale. */
@NullMarked
package org.gramian.internal.text;

import org.jspecify.annotations.NullMarked;
