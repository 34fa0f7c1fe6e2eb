/* The two file formats. Each reader gives the root, or reports and gives NULL. */
#ifndef LOAD_READERS_H
#define LOAD_READERS_H

#include "load/document.h"

bool is_json(slice text);
const place *read_json(job *work, const document *file);
const place *read_yaml(job *work, const document *file);

#endif
