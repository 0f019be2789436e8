/* A library that fork_server.py preloads into banneret-cli. Dynamic linking takes about half of a
 * short command's time, so the process is linked once and forks before main() for each command.
 *
 * Each datagram on the socket whose descriptor is in BANNERET_TEST_FORK_FD carries the descriptors
 * for stdout and stderr, and these NUL-terminated strings: the working directory, argc, each
 * argument, and each environment variable. The reply is the child's wait status, as an int. */
#include <dlfcn.h>
#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr size_t MAX_REQUEST_BYTES = 200'000;

typedef int MainFunc(int argc, char **argv, char **envp);

static MainFunc *program_main;
static char request[MAX_REQUEST_BYTES];
/* The strings of `request`, and the null pointers that end argv and environ. */
static char *strings[MAX_REQUEST_BYTES + 2];

/* Applies the first `size` bytes of `request` to this process, and returns the result of main(). */
static int run_request(size_t size)
{
    char *next = request + strlen(request) + 1;
    int argc = (int)strtol(next, nullptr, 10);
    int count = 0;

    if (chdir(request) != 0)
        g_error("chdir to %s failed: %s", request, g_strerror(errno));
    while ((next += strlen(next) + 1) < request + size) {
        strings[count++] = next;
        if (count == argc)
            count++;
    }
    environ = strings + argc + 1;
    return program_main(argc, strings, environ);
}

static int serve_requests(int argc, char **argv, char **envp)
{
    int socket_fd = (int)g_ascii_strtoll(g_getenv("BANNERET_TEST_FORK_FD"), nullptr, 10);

    for (;;) {
        int output_fds[2], status;
        alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof output_fds)];
        struct msghdr message = {.msg_iov = &(struct iovec){request, sizeof request},
                                 .msg_iovlen = 1,
                                 .msg_control = control,
                                 .msg_controllen = sizeof control};
        ssize_t size = recvmsg(socket_fd, &message, 0);
        if (size <= 0 || message.msg_flags & MSG_TRUNC)
            _exit(size != 0);
        memcpy(output_fds, CMSG_DATA((struct cmsghdr *)control), sizeof output_fds);

        pid_t pid = fork();
        if (pid == 0) {
            dup2(output_fds[0], STDOUT_FILENO);
            dup2(output_fds[1], STDERR_FILENO);
            close(socket_fd);
        }
        close(output_fds[0]);
        close(output_fds[1]);
        if (pid == 0)
            return run_request(size);
        if (pid < 0 || waitpid(pid, &status, 0) < 0 || write(socket_fd, &status, sizeof status) < 0)
            g_error("fork, waitpid or write failed: %s", g_strerror(errno));
    }
}

/* The entry point of glibc that calls main(). */
int start_main(MainFunc *main_func, int argc, char **argv, void *init, void *fini, void *rtld_fini,
               void *stack_end) __asm__("__libc_start_main");

int start_main(MainFunc *main_func, int argc, char **argv, void *init, void *fini, void *rtld_fini,
               void *stack_end)
{
    typeof(start_main) *next = dlsym(RTLD_NEXT, "__libc_start_main");

    program_main = main_func;
    return next(serve_requests, argc, argv, init, fini, rtld_fini, stack_end);
}
