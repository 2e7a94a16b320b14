// Runs a solution on many inputs, each with its classes loaded anew, so that its statics are fresh.
//
// The arguments are the folder or jar, the main class (or none, for that of the jar), and the seconds
// after which no further case is started. `batch_format.rs` describes stdin and stdout.

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

class HanoiBatch extends ClassLoader {
    /** A class with one of these words may reach past its own run, and so is left to plain runs. */
    static final String[] SHARED_STATE = {
        "FileDescriptor", "/dev/", "/proc/", "ShutdownHook", "setProperty", "getProperties",
        "clearProperty", "setDefault", "Unsafe", "inheritIO", "inheritedChannel", "finalize",
    };
    static final Map<String, byte[]> CLASSES = new HashMap<>();
    static URLClassLoader program;
    static volatile boolean failed;
    /** The program cannot run in a batch, which says nothing about whether it is right. */
    static volatile boolean unsuitable;

    HanoiBatch() {
        super(program);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Kotlin's library is slow to load, and keeps state only for reading stdin.
        boolean isShared = name.startsWith("java.") || (name.startsWith("kotlin.") && !name.startsWith("kotlin.io."));
        byte[] code = isShared ? null : code(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        return known != null ? known : defineClass(name, code, 0, code.length);
    }

    static byte[] code(String name) {
        if (!CLASSES.containsKey(name)) {
            URL file = program.findResource(name.replace('.', '/').concat(".class"));
            try (InputStream stream = file == null ? null : file.openStream()) {
                byte[] code = stream == null ? null : readAll(stream);
                String text = code == null || name.startsWith("kotlin.") ? "" : new String(code, "ISO-8859-1");
                for (String word : SHARED_STATE) {
                    unsuitable |= text.contains(word);
                }
                CLASSES.put(name, code);
            } catch (IOException error) {
                unsuitable = true;
            }
        }
        return CLASSES.get(name);
    }

    static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        for (int length; (length = stream.read(block)) > 0; ) {
            all.write(block, 0, length);
        }
        return all.toByteArray();
    }

    /** The real stdout, so that printing costs what it does in a plain run. Closing leaves it open. */
    static class Stdout extends FileOutputStream {
        long written;

        Stdout() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            written += length;
            super.write(bytes, start, length);
        }

        @Override
        public void close() {}

        void writeMark(String words) throws IOException {
            write("\0".concat(words).concat("\0").getBytes());
        }
    }

    static boolean endsWell(String mainClass, String[] arguments, InputStream input, Stdout stdout) throws Exception {
        PrintStream out = new PrintStream(new BufferedOutputStream(stdout), true, "UTF-8");
        System.setIn(new BufferedInputStream(input));
        System.setOut(out);
        ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                failed = true;
            }
        };
        ClassLoader loader = new HanoiBatch();
        Thread first = new Thread(group, "main") {
            @Override
            public void run() {
                try {
                    Method main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
                    unsuitable |= !Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class;
                    main.setAccessible(true);
                    main.invoke(null, (Object) arguments);
                } catch (NoSuchMethodException error) {
                    unsuitable = true;
                } catch (ReflectiveOperationException error) {
                    failed = true;
                }
            }
        };
        first.setContextClassLoader(loader);
        first.start();
        for (Thread[] alive = {first}; group.enumerate(alive) > 0; alive[0].join()) {
            // A plain run would end it at a moment that cannot be told.
            if (alive[0].isDaemon()) {
                return false;
            }
        }
        // A plain run loses what is still in the buffer.
        long written = stdout.written;
        out.flush();
        return !failed && stdout.written == written;
    }

    public static void main(String[] arguments) throws Exception {
        long deadline = System.nanoTime() + (long) (Double.parseDouble(arguments[2]) * 1e9);
        File place = new File(arguments[0]);
        program = new URLClassLoader(new URL[] {place.toURI().toURL()}, getSystemClassLoader().getParent());
        String mainClass = arguments[1];
        if (mainClass.isEmpty()) {
            try (JarFile jar = new JarFile(place)) {
                mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        String[] parts = new String(readAll(System.in), "UTF-8").split("\0", -1);
        Stdout stdout = new Stdout();
        stdout.writeMark("start");
        for (int index = 0; 2 * index + 1 < parts.length; index++) {
            String argument = parts[2 * index];
            String[] given = argument.isEmpty() ? new String[0] : new String[] {argument};
            InputStream input = new ByteArrayInputStream(parts[2 * index + 1].getBytes("UTF-8"));
            long started = System.nanoTime();
            boolean endedWell = endsWell(mainClass, given, input, stdout);
            if (unsuitable) {
                break;
            }
            if (!endedWell) {
                Runtime.getRuntime().halt(0);
            }
            long micros = (System.nanoTime() - started) / 1000;
            stdout.writeMark(new StringBuilder().append(index).append(' ').append(micros).append(" 0").toString());
            if (new File(System.getenv("TMPDIR")).list().length > 0 || System.nanoTime() > deadline) {
                break;
            }
        }
        stdout.writeMark("end");
        Runtime.getRuntime().halt(0);
    }
}
