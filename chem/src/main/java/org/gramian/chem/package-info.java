/** Molecules as graphs. With this module on the class path, Gramian reads SMILES and SDF. */
@NullMarked
package org.gramian.chem;

import org.jspecify.annotations.NullMarked;
