/* Enough of Python's configuration for `make cross`, which compiles for 64-bit Windows and Linux
 * without a Python for either. It links nothing. */
#define HAVE_ERRNO_H 1
#define HAVE_STDDEF_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_SSIZE_T 1
#define HAVE_WCHAR_H 1
#define SIZEOF_INT 4
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 8
#define SIZEOF_VOID_P 8
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__

#ifdef _WIN64
#define MS_WIN32
#define MS_WIN64
#define MS_WINDOWS
#define NT_THREADS
#else
#define HAVE_PTHREAD_H 1
#define HAVE_UNISTD_H 1
#endif
