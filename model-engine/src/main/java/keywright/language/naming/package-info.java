/** The one vocabulary for guessing what a column or a table holds from its name. Every answer is an assumption. */
@NullMarked
package keywright.language.naming;

import org.jspecify.annotations.NullMarked;
