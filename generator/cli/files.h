/* Whole files in and out. A function that gives false leaves the reason in errno. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "base/text.h"

#include <sys/types.h>

typedef struct {
    const char *path;
    slice text;
} output_file;

typedef LIST(output_file) output_files;

/* Puts `folder` before each path. */
void files_move_into(arena *memory, output_files *files, const char *folder);

bool write_all(int file, slice text);

/* The rest of an open file or pipe. It lives as long as `memory`. */
bool read_all(arena *memory, int file, slice *text);

/* Writes every file under a temporary name, making folders with `folder_mode` as needed, and only
 * then renames them. On failure it takes back what it made, and `*culprit` is the file at fault. */
bool replace_files(arena *memory, output_files files, mode_t folder_mode, const char **culprit);

#endif
