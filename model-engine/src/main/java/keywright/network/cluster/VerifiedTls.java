package keywright.network.cluster;

import com.datastax.oss.driver.api.core.metadata.EndPoint;
import com.datastax.oss.driver.api.core.ssl.SslEngineFactory;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManagerFactory;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * TLS that checks a node's certificate, and that it was issued for the name or address by which the node is reached. The
 * driver's own factories would check a name from reverse DNS in place of an address.
 */
final class VerifiedTls implements SslEngineFactory {
    private final SSLContext context;

    VerifiedTls(@Nullable String authorityFile) {
        try {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(authorityFile == null ? null : authorities(Path.of(authorityFile)));
            context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
        } catch (GeneralSecurityException | InvalidPathException e) {
            throw new Refusal(ErrorCode.TLS_FAILED, "TLS cannot be set up: " + e.getMessage() + ".", "");
        }
    }

    private static KeyStore authorities(Path file) throws GeneralSecurityException {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority " + store.size(), certificate);
            }
            if (store.size() == 0) {
                throw noCertificateIn(file);
            }
            return store;
        } catch (CertificateException e) {
            throw noCertificateIn(file);
        } catch (IOException e) {
            throw StorageException.reading(file, e);
        }
    }

    private static Refusal noCertificateIn(Path file) {
        return new Refusal(
                ErrorCode.INVALID_INPUT,
                file + " holds no certificate.",
                "Give the authority's certificate in PEM or DER.");
    }

    @Override
    public SSLEngine newSslEngine(EndPoint node) {
        InetSocketAddress address = (InetSocketAddress) node.resolve();
        SSLEngine engine = context.createSSLEngine(address.getHostString(), address.getPort());
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        return engine;
    }

    @Override
    public void close() {}
}
