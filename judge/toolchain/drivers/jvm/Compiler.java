package judge_driver;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A javac that stays: each source comes on standard input, and its classes leave as a zip. */
public final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
    private ZipOutputStream classes;

    private Compiler(JavaFileManager standard) {
        super(standard);
    }

    public static void main(String[] options) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager standard = javac.getStandardFileManager(null, null, null);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of()); // a solution must not see this driver
        Compiler files = new Compiler(standard);
        try (BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/4"));
                OutputStream replies = new FileOutputStream("/dev/fd/5")) {
            while (requests.readLine() != null) {
                ByteArrayOutputStream zip = new ByteArrayOutputStream();
                files.classes = new ZipOutputStream(zip);
                List<JavaFileObject> sources = List.of(source(System.in.readAllBytes()));
                boolean compiled = javac.getTask(null, files, problem -> {}, List.of(options), null, sources).call();
                files.classes.close();
                zip.writeTo(new FileOutputStream(FileDescriptor.out));
                replies.write(compiled ? 'y' : 'n');
            }
        }
    }

    private static JavaFileObject source(byte[] text) {
        return new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean lenient) {
                return new String(text, StandardCharsets.UTF_8);
            }
        };
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
        return new SimpleJavaFileObject(URI.create("zip:///class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() throws IOException {
                        classes.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                        writeTo(classes);
                    }
                };
            }
        };
    }
}
