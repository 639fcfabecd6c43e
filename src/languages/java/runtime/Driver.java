package judge;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * Serves cases as docs/drivers.md says. It calls by reflection, so a build compiles only the user's file.
 *
 * <p>The runtime has no lambdas, since the first one costs the JVM tens of milliseconds.
 */
public final class Driver {
    private static final int STAGE = 0;
    private static final int STEP = 4;
    private static final int END = 8;
    private static final int RECORDS = 16;
    private static final int BATCH_END = 1 << 20;
    private static final int READ_BYTES = 1 << 16;

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final ByteBuffer board;
    private final Encoder encoder;
    private Target target;
    private long began;

    private Driver() throws IOException, ReflectiveOperationException {
        // Only a RandomAccessFile gives a channel that both reads and writes, as mapping needs.
        RandomAccessFile file = new RandomAccessFile("/dev/null", "rw");
        pointAt(file.getFD(), 5);
        long length = Math.min(file.length(), Integer.MAX_VALUE);
        board = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, length).order(ByteOrder.LITTLE_ENDIAN);
        encoder = new Encoder(board);
    }

    /** The arguments are those of {@link Target}. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver();
        driver.board.putInt(STAGE, 1);
        try {
            driver.target = new Target(arguments);
        } catch (ExceptionInInitializerError error) {
            driver.fail(error.getCause());
        } catch (Error | ReflectiveOperationException error) {
            driver.fail(error);
        }
        driver.board.putInt(STAGE, 2);
        try {
            driver.serve();
        } catch (IOException judgeHasLeft) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static FileDescriptor pointAt(FileDescriptor descriptor, int number) throws ReflectiveOperationException {
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(descriptor, number);
        return descriptor;
    }

    private void fail(Throwable error) {
        out.flush();
        err.print("Exception in thread \"main\" " + Trace.of(error));
        err.flush();
        Runtime.getRuntime().halt(1);
    }

    private void serve() throws IOException, ReflectiveOperationException {
        DataInputStream requests = new DataInputStream(new FileInputStream(pointAt(new FileDescriptor(), 3)));
        FileOutputStream bell = new FileOutputStream(pointAt(new FileDescriptor(), 4));
        ByteBuffer header = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        while (true) {
            System.out.flush();
            out.flush();
            bell.write(0);
            requests.readFully(header.array());
            Decoder decoder = new Decoder(receive(requests, header.getInt(4)));
            board.position(RECORDS);
            boolean goesOn = true;
            for (int index = 0; goesOn && index < header.getInt(0) && board.position() <= BATCH_END; index++) {
                goesOn = run(decoder, index);
                board.putInt(END, board.position());
                board.putInt(STEP, 3 * index + 3);
            }
        }
    }

    /** Reads in pieces, since each read takes a native buffer of its own size. */
    private static byte[] receive(DataInputStream requests, int length) throws IOException {
        byte[] request = new byte[length];
        for (int offset = 0; offset < length; offset += READ_BYTES) {
            requests.readFully(request, offset, Math.min(READ_BYTES, length - offset));
        }
        return request;
    }

    /** Writes one case's record, and tells whether the batch may go on. */
    private boolean run(Decoder decoder, int index) {
        int record = board.position();
        board.putLong(0);
        began = 0;
        Throwable failure;
        try {
            answer(decoder, index, record);
            return true;
        } catch (InvocationTargetException thrown) {
            failure = thrown.getCause();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        endCall(index, record);
        board.position(record + 8);
        if (failure instanceof OutOfMemoryError) {
            board.put((byte) 'M');
        } else if (failure instanceof Encoder.Full) {
            board.put((byte) 'O');
        } else {
            encoder.failure(failure instanceof Decoder.Refusal ? failure.getMessage() : Trace.of(failure));
        }
        return false;
    }

    private void answer(Decoder decoder, int index, int record) throws ReflectiveOperationException {
        Target.Member[] members = target.members;
        int count = decoder.open();
        if (!target.isClass) {
            Table table = target.table.isEmpty() ? null : decoder.table(target.table, members[0].parameters);
            Object[] arguments = members[0].decode(decoder);
            beginCall(index);
            Object result = members[0].call(members[0].isStatic ? null : Instances.create(target.type), arguments);
            endCall(index, record);
            if (table != null) {
                table.answer(result, members[0].wanted, encoder);
                return;
            } else if (target.withResult) {
                encoder.header('L', 2);
                encoder.write(result, "int");
            }
            encoder.write(target.inPlace < 0 ? result : arguments[target.inPlace], members[0].wanted);
            return;
        }
        Target.Member[] called = new Target.Member[count];
        Object[][] arguments = new Object[count][];
        for (int call = 0; call < count; call++) {
            called[call] = members[decoder.member()];
            arguments[call] = called[call].decode(decoder);
        }
        encoder.header('L', count);
        encoder.write(null, "void");
        beginCall(index);
        Object object = called[0].call(null, arguments[0]);
        for (int call = 1; call < count; call++) {
            // At once, since a later call may change what this one returned.
            encoder.write(called[call].call(object, arguments[call]), called[call].wanted);
        }
        endCall(index, record);
    }

    private void beginCall(int index) {
        board.putInt(STEP, 3 * index + 1);
        began = System.nanoTime();
    }

    private void endCall(int index, int record) {
        if (began != 0) {
            board.putLong(record, System.nanoTime() - began);
            began = 0;
        }
        board.putInt(STEP, 3 * index + 2);
    }
}
