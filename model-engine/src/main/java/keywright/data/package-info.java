/** What the application stores, apart from any table: its records, from a file or a generator. */
@NullMarked
package keywright.data;

import org.jspecify.annotations.NullMarked;
