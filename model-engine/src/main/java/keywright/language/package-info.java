/** CQL as a language: its types, schemas, syntax, expressions and DDL. Nothing here knows a row. */
@NullMarked
package keywright.language;

import org.jspecify.annotations.NullMarked;
