/** The words for describing data and what to do with it, and the services that extend Gramian. */
@NullMarked
package org.gramian.data;

import org.jspecify.annotations.NullMarked;
