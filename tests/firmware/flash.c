/* The least program that makes the call. Its size counts, less that of an empty one. */
#include "call.h"

int main(int count, char **arguments) {
    return (int)CALL(*arguments, (size_t)count, measured_context());
}
