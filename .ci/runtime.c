// What Rust's programs need of Windows and of Visual C++, and Wine 8 lacks. See .ci/wine.

#ifdef RANDOM
__declspec(dllimport) unsigned char SystemFunction036(void *bytes, unsigned long count);

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
#endif

#ifdef COMMON
typedef void (*Hook)(void);

// The linker sorts these sections by name, and Rust's own lie between each pair.
#define BOUND(name, type, where) __attribute__((used, section(where))) type name = 0
BOUND(first_start, const Hook, ".CRT$XCA");
BOUND(last_start, const Hook, ".CRT$XCZ");
BOUND(first_thread, const Hook, ".CRT$XLA");
BOUND(last_thread, const Hook, ".CRT$XLZ");
BOUND(first_local, char, ".tls");
BOUND(last_local, char, ".tls$ZZZ");

unsigned _tls_index;
const void *const _tls_used[5] = {&first_local, &last_local, &_tls_index, &first_thread + 1};
int _fltused;
void *type_info[1] __asm__("\"??_7type_info@@6B@\"");
__asm__(".text; .globl __chkstk; __chkstk: jmp ___chkstk_ms");

void start_up(void) {
    for (const Hook *volatile hook = &first_start; hook != &last_start; hook++) {
        if (*hook) (*hook)();
    }
}

int _DllMainCRTStartup(void *library, unsigned reason, void *unused) {
    const unsigned process_attach = 1;
    if (reason == process_attach) start_up();
    return 1;
}
#endif

#ifdef PROGRAM
void start_up(void);
void exit(int code);
int rust_main(int count, char **arguments) __asm__("main");

void mainCRTStartup(void) {
    start_up();
    exit(rust_main(0, 0));
}
#endif
