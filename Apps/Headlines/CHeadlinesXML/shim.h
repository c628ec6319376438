#include <libxml/xmlversion.h>

// The system's ICU headers clash with the copy inside Foundation. Hiding them only drops the last two fields of a
// struct that libxml2 allocates and Swift never looks inside.
#undef LIBXML_ICU_ENABLED

#include <iconv.h>
#include <libxml/parser.h>
#include <libxml/xmlerror.h>
