#include "resolve/uri.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#include <uriparser/Uri.h>

const char *text_after(const char *text, const char *prefix) {
    const size_t size = strlen(prefix);
    return strncmp(text, prefix, size) == 0 ? text + size : NULL;
}

static bool may_stand_in_uri(slice text, size_t at) {
    const unsigned char byte = (unsigned char)text.data[at];
    if (byte == '%') {
        return at + 2 < text.size && isxdigit((unsigned char)text.data[at + 1]) &&
               isxdigit((unsigned char)text.data[at + 2]);
    }
    return byte > ' ' && byte < 0x7F && !strchr("\"<>[\\]^`{|}", byte);
}

/* Brackets stay in the authority, where they enclose an IPv6 address. */
static buffer escape_strays(arena *memory, slice text) {
    buffer out = buffer_new(memory);
    size_t slashes = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char byte = text.data[i];
        slashes += byte == '/';
        const bool in_authority =
            slashes == 2 && (byte == '[' || byte == ']') && strstr(out.data, "//");
        if (in_authority || may_stand_in_uri(text, i)) {
            buffer_putc(&out, byte);
        } else {
            buffer_printf(&out, "%%%02X", (unsigned char)byte);
        }
    }
    return out;
}

slice uri_decode(arena *memory, slice text) {
    const buffer escaped = escape_strays(memory, text);
    const char *end = uriUnescapeInPlaceExA(escaped.data, URI_FALSE, URI_BR_DONT_TOUCH);
    return (slice){escaped.data, (size_t)(end - escaped.data)};
}

uri_parts uri_split(arena *memory, slice reference) {
    const char *mark = memchr(reference.data, '#', reference.size);
    if (!mark) {
        return (uri_parts){reference, slice_of("")};
    }
    const size_t size = (size_t)(mark - reference.data);
    return (uri_parts){{reference.data, size},
                       uri_decode(memory, (slice){mark + 1, reference.size - size - 1})};
}

static const char *normal_text(arena *memory, UriUriA *uri) {
    int size = 0;
    if (uriNormalizeSyntaxA(uri) != URI_SUCCESS ||
        uriToStringCharsRequiredA(uri, &size) != URI_SUCCESS) {
        return NULL;
    }
    char *text = ARENA_ARRAY(memory, char, (size_t)size + 1);
    return uriToStringA(text, uri, size + 1, NULL) == URI_SUCCESS ? text : NULL;
}

const char *uri_resolve(arena *memory, const char *base, slice address) {
    UriUriA parsed_base = {0};
    UriUriA relative = {0};
    UriUriA absolute = {0};
    const bool resolved =
        uriParseSingleUriA(&parsed_base, base, NULL) == URI_SUCCESS &&
        uriParseSingleUriA(&relative, escape_strays(memory, address).data, NULL) == URI_SUCCESS &&
        uriAddBaseUriA(&absolute, &relative, &parsed_base) == URI_SUCCESS;
    const char *text = resolved ? normal_text(memory, &absolute) : NULL;
    uriFreeUriMembersA(&absolute);
    uriFreeUriMembersA(&relative);
    uriFreeUriMembersA(&parsed_base);
    return text;
}

/* With a slash at its end. If it has been removed, only absolute paths name files anyway. */
static const char *working_folder(arena *memory) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder)) {
        return "/";
    }
    return arena_printf(memory, "%s%s", folder, folder[1] ? "/" : "");
}

const char *uri_of_path(arena *memory, const char *path) {
    const char *absolute =
        path[0] == '/' ? path : arena_printf(memory, "%s%s", working_folder(memory), path);
    /* The room that uriparser asks for. */
    char *uri = ARENA_ARRAY(memory, char, sizeof "file://" + 3 * strlen(absolute));
    (void)uriUnixFilenameToUriStringA(absolute, uri);
    return uri_resolve(memory, uri, slice_of(uri));
}

const char *uri_to_path(arena *memory, const char *uri) {
    const char *rest = text_after(uri, "file://");
    rest = rest ? rest : text_after(uri, "file:");
    if (!rest || rest[0] != '/') {
        return NULL;
    }
    const slice path = uri_decode(memory, slice_of(rest));
    if (strlen(path.data) != path.size) {
        return NULL;
    }
    const char *relative = text_after(path.data, working_folder(memory));
    return relative ? relative : path.data;
}
