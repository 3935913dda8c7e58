/** How messages name settings, and how the text of a setting's value is read. */
@NullMarked
package org.gramian.internal.setting;

import org.jspecify.annotations.NullMarked;
